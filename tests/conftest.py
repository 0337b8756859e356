"""Small inputs run the plain methods. These fixtures send them to the fast twins too."""

import pytest

from lattice_lab.limits import estimates


@pytest.fixture
def fast_twins(monkeypatch):
    for name in [name for name in vars(estimates) if name.startswith(("SMALL_", "FEW_"))]:
        monkeypatch.setattr(estimates, name, -1)


@pytest.fixture(params=["plain", "fast"])
def either_twin(request):
    if request.param == "fast":
        request.getfixturevalue("fast_twins")
