"""scripts/play, in a checkout of its own. A stand-in for pip does what the real one would."""

import os
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

from tests.app.running import ROOT

PIP = """
import sys
from pathlib import Path
Path(__file__).with_name("_editable_impl_xtmines.pth").write_bytes(bytes(Path(sys.argv[-1])))
"""
GAME = '#!/bin/sh\nexec "$(dirname "$0")/python" -P -c "import game" "$@"\n'


def test_a_checkout_with_spaces_and_accents_in_the_c_locale(tmp_path):
    root = tmp_path / "mes jeux é"
    shutil.copytree(ROOT / "scripts", root / "scripts")
    (root / "pyproject.toml").touch()
    (root / "game.py").write_text("import sys; print(sys.argv[1:])")
    venv.create(root / ".venv", symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": root / ".venv"}))
    (packages / "pip.py").write_text(PIP)
    for name, text in {"pip": "#!/bin/sh\n", "xtmines": GAME}.items():
        (root / ".venv/bin" / name).write_text(text)
        (root / ".venv/bin" / name).chmod(0o755)
    env = {"PATH": os.environ["PATH"], "LC_ALL": "C", "CDPATH": str(root)}
    done = subprocess.run(["scripts/play", "a b"], cwd=root, env=env, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"['a b']\n")
