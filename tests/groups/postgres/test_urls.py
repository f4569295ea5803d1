"""A database's URL, as providers print it."""

import asyncio
import subprocess
from urllib.parse import quote

import pytest
from sqlalchemy import text

from dicehall_service.errors import DatabaseUnavailable, StartupError
from dicehall_service.platform.sql.database import Database
from harness.postgres import PostgresServer
from harness.processes import RedisServer, Service, dicehall, free_port
from tests.support.archives import output_of

IS_ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


def ask(url, statement="SELECT current_user"):
    async def run():
        database = Database(url)
        try:
            return (await database.read(text(statement)))[0][0]
        finally:
            await database.close()

    return asyncio.run(run())


def failure(url):
    with pytest.raises(DatabaseUnavailable) as failed:
        ask(url)
    return failed.value.reason


def new_certificate(folder, name):
    """It is for 127.0.0.1, and is its own authority."""
    new = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 2 -subj /CN={name}"
    command = f"openssl {new} -addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.crt"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / f"{name}.crt", folder / f"{name}.key"


def test_sslmode_is_obeyed(postgres, tmp_path, monkeypatch):
    (certificate, key), (other, _) = new_certificate(tmp_path, "server"), new_certificate(tmp_path, "other")
    server = PostgresServer(ssl="on", ssl_cert_file="../server.crt", ssl_key_file="../server.key")
    for file in (certificate, key):
        server.add_file(file.name, file.read_bytes())
    verified = "sslmode=verify-full&sslrootcert"
    with server:
        for query in ("", "sslmode=require&channel_binding=require", "ssl=true", f"{verified}={certificate}"):
            assert ask(f"{server.url}?{query}", IS_ENCRYPTED) is True
        assert ask(f"{server.url}?sslmode=disable", IS_ENCRYPTED) is False
        assert "certificate verify failed" in failure(f"{server.url}?{verified}={other}")
        by_name = server.url.replace("127.0.0.1", "localhost")
        assert "mismatch" in failure(f"{by_name}?{verified}={certificate}")

        assert "certificate verify failed" in failure(f"{server.url}?sslrootcert=system")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert ask(f"{server.url}?{verified}=system", IS_ENCRYPTED) is True
    assert "SSL" in failure(f"{postgres.url}?sslmode=require")


@pytest.mark.parametrize(
    "password", ["p@ss", "a/b+c=", "12/3", "why?#not", "a:b@c/d@e", "100%", "pä ß", "[x]&'"]
)
def test_an_odd_password_works_escaped_or_not(postgres, password):
    user = f"user_{free_port()}@server"
    postgres.sql(f'CREATE USER "{user}" PASSWORD $${password}$$')
    for login in (f"{user}:{password}", f"{quote(user)}:{quote(password, safe='')}"):
        assert ask(f"postgres://{login}@127.0.0.1:{postgres.port}/postgres?application_name=a@b") == user


def test_the_login_may_be_in_the_options_or_in_the_environment(postgres, monkeypatch):
    url = f"postgresql://127.0.0.1:{postgres.port}/postgres?user=dicehall&password={postgres.password}"
    assert ask(url) == "dicehall"
    monkeypatch.setenv("PGPASSWORD", postgres.password)
    assert ask(f"postgresql://dicehall@127.0.0.1:{postgres.port}/postgres") == "dicehall"


def test_options_for_other_clients_are_ignored_and_a_mistyped_one_is_named(postgres):
    ignored = (
        "connect_timeout=10&keepalives=1&keepalives_idle=30&gssencmode=disable&schema=public&pgbouncer=true"
    )
    url = f"{postgres.url}?{ignored}&options=-c%20work_mem%3D7MB"
    assert ask(url, "SHOW work_mem") == "7MB"
    assert '"sslmod"' in failure(f"{postgres.url}?sslmod=require")


def test_a_url_that_cannot_be_read_is_not_quoted():
    with pytest.raises(StartupError, match="must have the form") as failed:
        Database("postgres://me:hunter2/db")
    assert "hunter2" not in str(failed.value)


def test_a_wrong_password_is_named_as_the_cause_and_never_shown(postgres, tmp_path):
    right = postgres.new_database()
    wrong = right.replace(postgres.password, "hunter2/hunter3@hunter4")
    with RedisServer() as redis:
        with Service(redis.url, database_url=wrong, log_level="debug") as service:
            log = service.log()
        checked = dicehall("check", redis_url=redis.url, database_url=wrong)
        (tmp_path / "url").write_text(f"{right}\n")
        passed = output_of(dicehall("check", redis_url=redis.url, database_url_file=tmp_path / "url"))
    assert (checked.returncode, "ok      archive" in passed) == (1, True)
    for said in (log, checked.stdout + checked.stderr):
        assert "password authentication failed" in said
        assert "hunter" not in said
