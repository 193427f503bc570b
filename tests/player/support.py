import time


def wait_for(condition, meanwhile=lambda: time.sleep(0.02), seconds=30):
    """The limit is for a hang, and is no measure of speed."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
    return result


def save_by_renaming(path, text):
    draft = path.with_name(f".{path.name}.tmp")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
