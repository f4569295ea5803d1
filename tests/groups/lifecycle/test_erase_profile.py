"""The operator erases a profile with a second process."""

from harness.processes import Service, dicehall
from tests.support.playing import Guest, client_for, problem_of


def erase_profile(*arguments):
    return dicehall("erase-profile", *arguments)


def test_the_operator_erases_a_profile_beside_a_running_service():
    with Service() as service, client_for(service) as http:
        zora = Guest(http, "Zora")
        match = zora.create({"name": "Ben"})
        done = erase_profile(zora.id, "--data-dir", str(service.data_dir))
        assert (done.returncode, done.stdout, done.stderr) == (0, f"The profile {zora.id} is erased.\n", "")
        assert match.refresh()["players"][0]["erased"]
        problem_of(zora.ask("GET", "/v1/me"), 401, "unauthenticated")
        again = erase_profile(zora.id, "--data-dir", str(service.data_dir))
        assert (again.returncode, again.stderr) == (1, "dicehall: no profile has this id\n")
    assert "not a profile's id" in erase_profile("Zora").stderr
