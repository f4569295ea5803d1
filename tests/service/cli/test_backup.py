"""`dicehall backup` and `dicehall restore`. The group `postgres` has the slower cases."""

from harness.processes import Service, dicehall
from tests.support.archives import output_of, refusal_of
from tests.support.playing import Match, client_for


def test_a_backup_of_a_running_service_is_restored_into_a_new_folder(tmp_path):
    file, new_folder = tmp_path / "backup", tmp_path / "new"
    with Service() as service, client_for(service) as http:
        running, finished = Match(http), Match(http)
        finished.move("resign", seat=0)
        output_of(dicehall("backup", file, data_dir=service.data_dir))
    assert file.stat().st_mode & 0o777 == 0o600

    output_of(dicehall("restore", file, data_dir=new_folder))

    with Service(data_dir=new_folder, port=service.port), client_for(service) as http:
        assert http.get(finished.path).json() == finished.game
        assert running.move("roll", http=http)["through"] == 2
        assert "stop it first" in refusal_of(dicehall("restore", file, data_dir=new_folder))
