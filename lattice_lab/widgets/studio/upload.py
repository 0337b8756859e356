"""An upload button that always answers.

FileUpload says nothing when it is given the same file twice, so each file gets a new one. A file
that is too big for the connection never arrives, so a link in the browser first copies its name
and size, without its bytes, to a second widget.
"""

from collections.abc import Callable
from typing import Any

import ipywidgets
import traitlets

from ...limits import MAX_TEXT_BYTES

_IS_VERSION_7 = hasattr(ipywidgets.FileUpload, "metadata")


class Upload(ipywidgets.Box):  # type: ignore[misc]
    """Calls receive(content, name) for each file chosen, or refuse(reason)."""

    def __init__(
        self, receive: Callable[[bytes, str], None], refuse: Callable[[str], None]
    ) -> None:
        super().__init__(_dom_classes=["lattice-upload"])
        self._receive, self._refuse = receive, refuse
        self._renew()

    def _renew(self) -> None:
        self.button, self.details = ipywidgets.FileUpload(description="", icon=""), _FileDetails()
        source = self.button, "metadata" if _IS_VERSION_7 else "value"
        ipywidgets.jsdlink(source, (self.details, "files"))
        self.button.observe(self._arrived, names="value")
        self.details.observe(self._announced, names="files")
        self.children = [self.button]

    def _announced(self, change: Any) -> None:
        for file in change.new:
            if file["size"] > MAX_TEXT_BYTES:
                self._renew()
                sizes = f"{file['size']:,} bytes, and the limit is {MAX_TEXT_BYTES:,}"
                self._refuse(f"Too big: {file['name']} has {sizes}. Try a list of the holes.")

    def _arrived(self, change: Any) -> None:
        files = change.new
        if _IS_VERSION_7:
            files = [{"name": name, **file} for name, file in files.items()]
        for file in files:
            self._renew()
            self._receive(bytes(file["content"]), file["name"])


class _FileDetails(ipywidgets.Layout):  # type: ignore[misc]
    """Any standard model can carry an extra value, and a Layout brings no other widgets with it."""

    files = traitlets.Any(()).tag(sync=True)
