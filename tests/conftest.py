"""Small inputs run the plain methods. These fixtures send them to the tuned twins too."""

import pytest

from lattice_lab.limits import estimates


@pytest.fixture
def tuned_twins(monkeypatch):
    for name in [name for name in vars(estimates) if name.startswith(("SMALL_", "FEW_"))]:
        monkeypatch.setattr(estimates, name, -1)


@pytest.fixture(params=["plain", "tuned"])
def either_twin(request):
    if request.param == "tuned":
        request.getfixturevalue("tuned_twins")
