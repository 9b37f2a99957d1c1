package gridjudge;

/** The solution has nothing that could be called as the signature asks. */
final class Misfit extends Exception {
    private static final long serialVersionUID = 1;

    Misfit(String message) {
        super(message);
    }
}
