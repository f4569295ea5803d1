"""The committed clients are what the spec generates."""

import json
import shutil
import subprocess
import sys

from tests.groups.clients.toolchains import CLIENTS, ROOT, run


def generate(root, *arguments):
    command = [sys.executable, root / "clients/generate.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_clients_are_up_to_date():
    done = generate(ROOT, "--check")
    assert done.returncode == 0, done.stderr


def test_the_python_client_also_installs_editable(tmp_path):
    run("uv", "venv", "--python", sys.executable, tmp_path)
    run("uv", "pip", "install", "--python", tmp_path, "--editable", CLIENTS / "python")
    program = "from dicehall_client import DicehallClient, models; print(models.RulesetId.DUEL)"
    assert run(tmp_path / "bin/python", "-Bc", program) == "duel\n"


def test_the_check_names_what_is_out_of_date_and_generating_mends_it(tmp_path):
    shutil.copytree(ROOT / "openapi", tmp_path / "openapi")
    for folder in ("generators", "typescript/generated"):
        shutil.copytree(CLIENTS / folder, tmp_path / "clients" / folder)
    shutil.copy(CLIENTS / "generate.py", tmp_path / "clients")
    spec, generated = tmp_path / "openapi/openapi.json", tmp_path / "clients/typescript/generated"
    document = json.loads(spec.read_text())
    document["components"]["schemas"]["Turn"]["properties"]["mood"] = {"type": "string"}
    spec.write_text(json.dumps(document))
    (generated / "left_over.ts").write_text("")
    (generated / "sdk.gen.ts").write_text("// edited by hand\n")

    done = generate(tmp_path, "--check", "typescript")
    assert done.returncode == 1
    named = [line.rpartition("/")[2] for line in done.stderr.splitlines()[1:-1]]
    assert named == ["left_over.ts", "sdk.gen.ts", "types.gen.ts"]
    assert (generated / "left_over.ts").exists()

    assert generate(tmp_path, "typescript").returncode == 0
    assert "mood?: string" in (generated / "types.gen.ts").read_text()
    assert not (generated / "left_over.ts").exists()
