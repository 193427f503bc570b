import pytest


@pytest.fixture(autouse=True)
def _checked_passes(monkeypatch):
    from tests.optimizer.support import optimize

    monkeypatch.setattr("p8py.compiler.driver.optimize", optimize)
