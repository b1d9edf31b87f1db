import multiprocessing
import pickle

import pytest
from conftest import KINDS

import frun


def test_a_failure_names_its_place(model):
    with pytest.raises(frun.Error, match=r"(?s)Index \[5\] out of bounds.*kinds.fut:\d+:") as caught:
        model.at([1], 5)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.kind == "assertion" and error.locations[0].startswith(str(KINDS))
    assert model.at([1], 0) == 1


def test_the_memory_limit():
    with pytest.raises(frun.Error) as caught:
        frun.load(KINDS, memory_limit=1 << 20, threads=1).squares(1 << 20)
    assert caught.value.kind == "out_of_memory"


def test_a_trace_goes_to_standard_error(model, capsys):
    model.traced(7)
    assert capsys.readouterr().err.startswith("seen: 7")


def test_python_and_other_calls_go_on_during_a_call(script):
    code = """
threading.Thread(target=model.forever, args=[1], daemon=True).start()
time.sleep(0.3)
print(model.at([3], 0), flush=True)
os._exit(0)
"""
    assert script(code) == "3"


@pytest.mark.parametrize("backend", ["mc", "interp"])
def test_ctrl_c_cancels_the_call_and_leaves_the_model_usable(script, backend):
    code = """
for _ in range(2):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    try:
        model.forever(1000)
    except KeyboardInterrupt:
        print(model.squares(3))
"""
    assert script(code, f"backend={backend!r}") == "[0 1 4]\n[0 1 4]"


def test_a_handler_that_raises_nothing_lets_the_call_finish(script):
    code = """
expected, seen = model.spin(1 << 29), []
signal.signal(signal.SIGINT, lambda *_: seen.append(1))
timer = threading.Timer(0.02, os.kill, [os.getpid(), signal.SIGINT])
timer.start()
found = model.spin(1 << 29)
timer.join()
print(found == expected, seen)
"""
    assert script(code) == "True [1]"


def test_a_forked_child_has_threads_of_its_own(script):
    code = """
expected = model.busy(100_000)
if os.fork() == 0:
    print(model.busy(100_000) == expected, len(os.listdir("/proc/self/task")), flush=True)
    os._exit(0)
os.wait()
"""
    assert script(code, "threads=2") == "True 2"


def test_a_forked_child_is_refused_its_parents_device(script, device):
    code = """
xs = model.scale(2, [1])
if os.fork() == 0:
    for use in lambda: xs[0], lambda: model.scale(2, [1]):
        try:
            use()
        except frun.Error as error:
            print("spawn" in str(error), flush=True)
    os._exit(0)
os.wait()
"""
    assert script(code, "backend='opencl'") == "True\nTrue"


def test_an_entry_point_goes_to_other_processes(model):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.starmap(model.at, [([4, 5], 1)]) == [5]
    assert pickle.loads(pickle.dumps(model)).at([4], 0) == 4
