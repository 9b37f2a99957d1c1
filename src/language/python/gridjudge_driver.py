"""The Python side of the worker protocol.

Start-up is most of a verdict's time, so these modules import only what is written in C. Their names
have a prefix, which leaves the plain ones free for a solution's helper files.
"""

from __future__ import annotations

import gc
import sys
from posix import _exit, environ, write
from posix import read as read_descriptor
from time import process_time_ns

import gridjudge_codec as codec
import gridjudge_loader as loader
import gridjudge_runtime as runtime
import gridjudge_script as script
from gridjudge_codec import decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gridjudge_shapes import Converter

REQUESTS = 3
ANSWERS = 4
# A request longer than this is worth telling the judge when its call starts and stops.
LARGE_REQUEST = 4096
SCALARS = frozenset([int, bool, float, str, type(None)])
ATTACHED = b"GRIDJUDGE_DEBUG" in environ
if ATTACHED:
    import gridjudge_attached as attached


def say(line: str) -> None:
    data = f"{line}\n".encode("utf-8", "surrogatepass")
    while data:
        data = data[write(ANSWERS, data) :]


def function_caller(namespace: dict[str, Any], task: Any) -> Callable[[Any], object]:
    function = loader.find_function(namespace, task["functions"][0])
    if ATTACHED:
        function = attached.watch_function(function)

    def call(arguments: Any) -> object:
        result = function()(*arguments)
        # A generator does its work only now, and that is part of the call.
        return list(result) if hasattr(result, "__next__") else result

    return call


def class_caller(
    namespace: dict[str, Any], task: Any, converter: Converter | None
) -> Callable[[Any], object]:
    found, spellings = loader.find_class(namespace, task["functions"], task["is_codec"])
    methods = {
        name: (spelt, void, converter.result_writer(name) if converter else None)
        for name, (spelt, void) in spellings.items()
    }
    owner = attached.watch_class(found) if ATTACHED else found

    def call(request: Any) -> object:
        calls = zip(*request)
        _, constructor_arguments = next(calls)
        instance = owner(*constructor_arguments)
        results: list[object] = [None]
        for name, arguments in calls:
            spelt, void, write_nodes = methods[name]
            result = getattr(instance, spelt)(*arguments)
            if void:
                result = None
            elif write_nodes:
                result = write_nodes(result)
            elif type(result) not in SCALARS:
                # A later call may change a list that this one returned.
                result = snapshot(result)
            results.append(result)
        return results

    return call


def make_caller(
    namespace: dict[str, Any], task: Any, converter: Converter | None
) -> Callable[[Any], object]:
    if converter:
        converter.adopt_classes(namespace)
    if task["is_class"]:
        return class_caller(namespace, task, converter)
    return function_caller(namespace, task)


def snapshot(value: object) -> object:
    return decode(encode(value))


def answer(result: object, arguments: list[object], in_place: int | None) -> str:
    """The answer's JSON, with the aside if there is one."""
    if in_place is not None:
        changed = encode(arguments[in_place])
        return changed if result is None else f"{changed}\t{encode(result)}"
    if result is not None:
        return encode(result)
    arrays = [argument for argument in arguments if isinstance(argument, list)]
    return f"null\t{encode(arrays[0])}" if arrays else "null"


def complaint(error: BaseException, task: Any) -> str:
    import gridjudge_faults as faults

    kind, words = faults.explain(error, task["hiding_modules"])
    return f"error {kind} {encode(words)}"


def read(path: str) -> str:
    with open(path, "rb") as file:
        return file.read().decode()


def serve(task: Any, folder: str) -> None:
    source = read(f"{folder}/{task['file']}")
    all_sources = "\n".join([source, *(read(f"{folder}/{path}") for path in task["helpers"])])
    if task["helpers"]:
        import gridjudge_helpers as helpers

        helpers.install(folder)
    prints = runtime.Prints()
    if ATTACHED:
        attached.set_up(lambda: say("quit"))
    if b"GRIDJUDGE_MUTED" in environ:
        runtime.mute_prints(all_sources)
    runtime.set_up_stack(all_sources)
    if task["is_switched"]:
        import gridjudge_switches as switches

        switches.install()
    converter = None
    if task["node_kinds"] or task["is_codec"]:
        import gridjudge_shapes as shapes

        converter = shapes.Converter(task)
    try:
        run_file = loader.prepare(source)
        call = make_caller(run_file(), task, converter)
    except BaseException as error:
        prints.end_case()
        say(complaint(error, task))
        return
    # What has been loaded is here to stay, and the collector need not walk it during the calls.
    if not runtime.IS_PYPY:
        gc.freeze()
    prints.end_case()
    say(f"ready {script.first_line}" if script.first_line else "ready")

    in_place = task["in_place"]
    is_switched = task["is_switched"]
    with open(REQUESTS, "rb", 1 << 16) as requests:
        for request in requests:
            arguments = decode(request.decode("utf-8", "surrogatepass"))
            if is_switched and request.startswith(b"[null,"):
                _, steps, timed, wanted, *pairs = arguments
                line = f"ok 0 {switches.take_counts(wanted)}"
                try:
                    if switches.choose(pairs):
                        switches.allow(steps + switches.STEPS_FOR_LOADING)
                        call = make_caller(run_file(), task, converter)
                except BaseException as error:
                    line = switches.complaint(error)
                switches.allow(steps, timed == 1)
                say(line)
                continue
            large = len(request) > LARGE_REQUEST
            try:
                if converter:
                    converter.build(arguments)
                if large:
                    say("start")
                started = process_time_ns()
                result = call(arguments)
                spent = process_time_ns() - started
                if large:
                    prints.end_case()
                    say("stop")
                iterated_before = codec.iterating_ns
                if converter:
                    spent -= converter.writing_ns
                    written = converter.answer(result, arguments)
                else:
                    written = answer(result, arguments, in_place)
                spent += codec.iterating_ns - iterated_before
                line = f"ok {spent} {written}"
                # Freeing it must not fall into the next call's time.
                del result, written
            except BaseException as error:
                line = switches.complaint(error) if is_switched else complaint(error, task)
            if prints.written:
                prints.end_case()
            say(line)


def wait_for_solution() -> None:
    """A spare goes on when the judge sends a line."""
    if not read_descriptor(REQUESTS, 1):
        _exit(0)


def main() -> None:
    folder = sys.argv.pop()
    if environ.pop(b"GRIDJUDGE_SPARE", None):
        wait_for_solution()
    task = decode(read(f"{folder}/gridjudge_task.json"))
    sys.path[:] = [*task["paths"], sys.path[0]]
    stack_mb = environ.get(b"GRIDJUDGE_STACK_MB")
    if stack_mb:
        import gridjudge_stack as stack

        stack.run_on_stack(int(stack_mb) << 20, lambda: serve(task, folder))
    else:
        serve(task, folder)


main()
# Neither the solution's threads nor its `atexit` handlers are waited for.
_exit(0)
