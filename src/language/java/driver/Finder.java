package gridjudge;

import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds what to call among the solution's classes, however they are named and nested. */
final class Finder {
    /** What the solution's file is called; the judge puts the user's own name back. */
    static final String FILE = "gridjudge_solution.java";
    /** The package of a solution that has helper files, and of those files. Any other is in none. */
    static final String PACKAGE = "gridjudge_package";

    private static final List<Class<?>> BOXES =
            List.of(Integer.class, Long.class, Double.class, Character.class, Boolean.class, Object.class);

    private final List<Class<?>> classes = new ArrayList<>();

    Finder(File folder) throws ClassNotFoundException {
        File packageFolder = new File(folder, PACKAGE);
        boolean isInPackage = packageFolder.isDirectory();
        String prefix = isInPackage ? PACKAGE + "." : "";
        String[] files = isInPackage ? packageFolder.list() : folder.list();
        Arrays.sort(files);
        for (String file : files) {
            if (file.endsWith(".class")) {
                String name = prefix + file.substring(0, file.lastIndexOf('.'));
                Class<?> type = Class.forName(name, false, Finder.class.getClassLoader());
                if (type.getCanonicalName() != null) {
                    classes.add(type);
                }
            }
        }
    }

    Target function(Signature signature) throws Misfit {
        List<Target> found = new ArrayList<>();
        for (Class<?> type : classes) {
            addMethods(type, signature, found);
        }
        return best(found, signature, "Solution");
    }

    Target constructor(Signature signature) throws Misfit {
        List<Target> found = new ArrayList<>();
        for (Class<?> type : classes) {
            if (signature.answersTo(type.getSimpleName())) {
                addConstructors(type, signature, found);
            }
        }
        return best(found, signature, signature.name());
    }

    /** The constructor of the class that has both of a codec's methods, whatever its name. */
    Target codec(Signature signature, List<Signature> methods) throws Misfit {
        List<Target> named = new ArrayList<>();
        List<Target> others = new ArrayList<>();
        for (Class<?> type : classes) {
            if (hasMethod(type, methods.get(0)) && hasMethod(type, methods.get(1))) {
                boolean isNamed = signature.answersTo(type.getSimpleName());
                addConstructors(type, signature, isNamed ? named : others);
            }
        }
        if (named.isEmpty() && others.isEmpty()) {
            // This says which method is missing, if one is.
            for (Signature method : methods) {
                function(method);
            }
            return constructor(signature);
        }
        return best(named.isEmpty() ? others : named, signature, "Solution");
    }

    Target method(Class<?> owner, Signature signature) throws Misfit {
        List<Target> found = new ArrayList<>();
        addMethods(owner, signature, found);
        return best(found, signature, "");
    }

    private static boolean hasMethod(Class<?> owner, Signature signature) {
        List<Target> found = new ArrayList<>();
        addMethods(owner, signature, found);
        return !found.isEmpty();
    }

    private static void addConstructors(Class<?> owner, Signature signature, List<Target> found) {
        for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
            found.add(new Target(owner, constructor, signature));
        }
    }

    private static void addMethods(Class<?> owner, Signature signature, List<Target> found) {
        boolean isAbstract = Modifier.isAbstract(owner.getModifiers());
        for (Class<?> type = owner; type != null && type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                boolean callable = !isAbstract || Modifier.isStatic(method.getModifiers());
                if (callable && !method.isSynthetic() && signature.answersTo(method.getName())) {
                    found.add(new Target(owner, method, signature));
                }
            }
        }
    }

    private Target best(List<Target> found, Signature signature, String usualOwner) throws Misfit {
        if (found.isEmpty()) {
            throw Misfit.noEntry(
                    FILE + " does not define `" + signature.name() + "`. The problem asks for:\n" + signature.shown);
        }
        Target best = null;
        int bestRank = -1;
        for (Target target : found) {
            int rank = rank(target, signature, usualOwner);
            if (target.fits() && rank > bestRank) {
                best = target;
                bestRank = rank;
            }
        }
        if (best == null) {
            String note = noteOnNodes(found.get(0));
            throw new Misfit("The types in " + FILE + " do not fit " + signature.shown + note);
        }
        best.code.setAccessible(true);
        return best;
    }

    /** What is wrong with the solution's own class for nodes, if {@code target} uses a bad one. */
    private String noteOnNodes(Target target) {
        List<String> wanted = new ArrayList<>(Arrays.asList(target.signature.types));
        wanted.add(target.signature.result);
        List<String> declared = Arrays.asList(target.code.toGenericString().split("[ ,()<>\\[]"));
        for (String name : wanted) {
            NodeKind kind = NodeKind.in(name);
            for (Class<?> type : classes) {
                boolean isForNodes = kind != null && type.getSimpleName().equals(kind.className);
                boolean isUsed = declared.contains(type.getName());
                if (isForNodes && isUsed && NodeClass.of(type, kind) == null) {
                    return "\n" + kind.demand();
                }
            }
        }
        return "";
    }

    /** How likely it is that {@code target} is the one meant. Each sign outweighs all those after it. */
    private static int rank(Target target, Signature signature, String usualOwner) {
        Executable code = target.code;
        boolean hasUsualName = code.getName().equals(signature.name());
        String name = code instanceof Method ? code.getName() : target.owner.getSimpleName();
        return (hasUsualName || !name.startsWith("_") ? 128 : 0)
                + (target.owner.getSimpleName().equals(usualOwner) ? 64 : 0)
                + (Modifier.isPrivate(code.getModifiers()) ? 0 : 32)
                + (hasUsualName ? 16 : 0)
                + (target.isUsual() ? 8 : 0)
                + (Modifier.isPublic(code.getModifiers()) ? 4 : 0)
                + (target.owner.isMemberClass() ? 0 : 2)
                + (takesBox(code) ? 0 : 1);
    }

    /** Java itself prefers the overload for {@code int} to the one for {@code Integer}. */
    private static boolean takesBox(Executable code) {
        for (Class<?> type : code.getParameterTypes()) {
            if (BOXES.contains(type)) {
                return true;
            }
        }
        return false;
    }
}
