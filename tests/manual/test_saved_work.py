"""What studio.md promises of the folder in which work is kept."""

import stat
import sys

import pytest

from fotogen.studio.store import Store


@pytest.mark.skipif(sys.platform != "linux", reason="the manual names the folder on Linux")
def test_work_is_kept_in_a_private_folder_of_the_users(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_CONFIG_HOME", "FOTOGEN_STUDIO_HOME"):
        monkeypatch.delenv(name, raising=False)
    folder = Store.of_user().folder
    assert folder == tmp_path / ".config" / "fotogen-studio" and stat.S_IMODE(folder.stat().st_mode) == 0o700
