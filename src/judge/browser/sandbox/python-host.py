# Runs one program after another in a browser's Python, each as if in a process of its own, in the folder /run.
import atexit, builtins, gc, json, linecache, os, shutil, signal, sys, threading, traceback, warnings

# The host's own frames, which must not count against the program's recursion limit.
OWN_FRAMES = 3
SHOWN_FRAMES = 20
MODULES = (builtins, sys, os, threading)

set_recursion_limit = sys.setrecursionlimit
is_running = False


class Stopped(BaseException):
    pass


def on_interrupt(_signal, frame):
    # It comes again and again, so a program cannot catch it for long.
    if is_running and frame is not None and frame.f_globals is not globals():
        raise Stopped


def leave(status):
    raise SystemExit(status)


def start_thread(thread):
    """A browser has no threads. Programs start one only for its larger stack, and then wait for it."""
    try:
        thread.run()
    except SystemExit:
        pass


def compiled(text, tracer):
    # A syntax error quotes its line from main.py, and the last program's is still there.
    empty_folder()
    try:
        code = compile(text, "main.py", "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return compile(tracer, "tracer", "exec") if tracer else code


def empty_folder():
    os.chdir("/")
    shutil.rmtree("/run", ignore_errors=True)
    os.mkdir("/run")
    os.chdir("/run")


def stream(path, descriptor, mode):
    opened = os.open(path, os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    # The last run may have closed the descriptor, and then the file has landed on it already.
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)
    return open(descriptor, mode, encoding="utf-8", closefd=False)


def browser_limit(error):
    """The limit of the browser's that an error comes from, if any."""
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "stack"
    is_missing = isinstance(error, ModuleNotFoundError) and (error.name or "").split(".")[0] in sys.stdlib_module_names
    is_narrow = isinstance(error, OverflowError) and any(word in str(error) for word in ("C long", "ssize_t", "index-sized"))
    is_unsupported = isinstance(error, OSError) and "not implemented" in str(error).lower()
    return "library" if is_missing or is_narrow or is_unsupported else None


def report(error):
    linecache.clearcache()
    error.__traceback__ = error.__traceback__.tb_next
    with open("/run/.stderr", "a", encoding="utf-8") as errors:
        traceback.print_exception(error, limit=-SHOWN_FRAMES, file=errors)
    return browser_limit(error) or 1


def status_of(code, names):
    global is_running
    try:
        is_running = True
        try:
            try:
                exec(code, names)
            finally:
                atexit._run_exitfuncs()
        finally:
            is_running = False
            sys.settrace(None)
            set_recursion_limit(1000)
        return 0
    except Stopped:
        return 1
    except SystemExit as stop:
        return stop.code % 256 if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as error:
        return report(error)


def run(code, settings, step):
    """Gives the exit status, or the name of the browser's limit that ended the program."""
    environment, choices, slots = json.loads(settings)
    before = [dict(vars(module)) for module in MODULES]
    os.environ.update(environment)
    builtins.gridglow_step, builtins.gridglow_choice = step, [0] * slots
    for slot, version in choices:
        builtins.gridglow_choice[slot] = version
    streams = [stream("input.txt", 0, "r"), stream(".stdout", 1, "w"), stream(".stderr", 2, "w")]
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    sys.setrecursionlimit(1000)
    names = {"__name__": "__main__", "__file__": "main.py"}
    status = status_of(code, names)
    for opened in (sys.stdout, *streams):
        try:
            opened.close()
        except Exception:
            pass
    # This closes the program's own files now, and not in the middle of the next run.
    names.clear()
    atexit._clear()
    sys.modules.pop("fileinput", None)
    gc.enable()
    gc.collect()
    for module, values in zip(MODULES, before):
        for name in vars(module).keys() - values.keys():
            delattr(module, name)
        vars(module).update(values)
    return status


atexit._clear()
warnings.simplefilter("ignore")
signal.signal(signal.SIGINT, on_interrupt)
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit + OWN_FRAMES, 2**31 - 1))
os._exit = leave
threading.stack_size = lambda size=0: 0
threading.Thread.start = start_thread
threading.Thread.join = lambda thread, timeout=None: None
for device, file in (("stdin", "input.txt"), ("stdout", ".stdout")):
    os.remove("/dev/" + device)
    os.symlink("/run/" + file, "/dev/" + device)
# What exists now is never garbage, so the collection after each run need not look at it.
gc.freeze()
