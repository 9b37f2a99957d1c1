package gridjudge;

/** The solution has nothing that could be called as the signature asks. */
final class Misfit extends Exception {
    private static final long serialVersionUID = 1;

    /** The kind of error in the worker protocol. */
    final String kind;

    /** The file has what the problem asks for, but it cannot be called as the problem needs. */
    Misfit(String message) {
        this("compile", message);
    }

    private Misfit(String kind, String message) {
        super(message);
        this.kind = kind;
    }

    /** The file lacks a method or a class that the problem asks for. */
    static Misfit noEntry(String message) {
        return new Misfit("entry", message);
    }
}
