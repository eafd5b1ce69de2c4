"""Throw-away PostgreSQL, Redis and IMAP servers on loopback. This needs neither pytest nor the rest of `support`.

with Postgres() as postgres, Redis() as redis:
    env = {"BATON_DATABASE_URL": postgres.new_database(), "BATON_REDIS_URL": redis.url}
    postgres.kill()
    postgres.start()  # on the same port, with the same data
"""

import grp
import imaplib
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
import redis

_PATIENCE = 120


def _postgres_programs():
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: -float(path.parts[-3]))
    return next((path.parent for path in (*on_path, *debians) if path.with_name("postgres").exists()), None)


POSTGRES_BIN = _postgres_programs()
REDIS_SERVER = shutil.which("redis-server")
DOVECOT = shutil.which("dovecot") or shutil.which("dovecot", path="/usr/sbin")


def free_port():
    """Below the range that outgoing connections draw from, so that none takes it while its server is down."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", 15_000 + secrets.randbelow(15_000)))
            return probe.getsockname()[1]


class _Server:
    """Started by `with`, or by `start()` and then ended by `close()`."""

    STOP = signal.SIGTERM

    def __init__(self):
        self.port, self.process = free_port(), None
        self.password = secrets.token_hex(8)
        self.folder = Path(tempfile.mkdtemp(prefix=f"baton-{type(self).__name__.lower()}-"))
        self._as = {"cwd": self.folder, "stdin": subprocess.DEVNULL}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self._as |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    def start(self):
        """Returns once it answers. Does nothing if it is running."""
        until = time.monotonic() + _PATIENCE
        for _ in range(20):  # just after a kill, the old server's children may still hold its memory
            if not self.running:
                command = self._command()
                with (self.folder / "log").open("ab") as log:
                    self.process = subprocess.Popen(command, stdout=log, stderr=log, **self._as)
            while self.running and time.monotonic() < until:
                if self._answers():
                    return
                time.sleep(0.05)
            time.sleep(0.25)
        raise RuntimeError(f"{type(self).__name__} did not start:\n{(self.folder / 'log').read_text()[-2000:]}")

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def stop(self):
        """A clean shutdown, which does not wait for clients."""
        self._end(self.STOP)

    def kill(self):
        """A crash: nothing more is written, and the next start has to recover."""
        self._end(signal.SIGKILL)

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _end(self, how):
        if self.running:
            self.process.send_signal(how)
            self.process.wait(_PATIENCE)


class Postgres(_Server):
    """Unless `durable`, it does not sync to disk. Commits then still survive `kill`, though not a power cut."""

    STOP = signal.SIGINT

    def __init__(self, durable=False):
        if POSTGRES_BIN is None:
            raise FileNotFoundError("PostgreSQL is not installed (apt-get install postgresql)")
        super().__init__()
        self.durable = durable

    def url(self, database="postgres"):
        return f"postgresql://baton:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, like=None):
        """The URL of an empty database, or of a copy of the one at `like`, to which nobody may be connected."""
        name = f"baton_{secrets.token_hex(6)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2] if like else 'template0'}")
        return self.url(name)

    def drop_database(self, url):
        # On a busy machine its sessions may take longer to end than PostgreSQL waits. It then goes with the server.
        with suppress(psycopg.errors.ObjectInUse):
            self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def execute(self, sql, url=None):
        """Gives the rows, if there are any."""
        with psycopg.connect(url or self.url(), autocommit=True, connect_timeout=_PATIENCE) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def kill(self):
        # On SIGQUIT it ends all its processes on the spot. After SIGKILL they would go on serving their clients.
        self._end(signal.SIGQUIT)

    def _command(self):
        data = self.folder / "data"
        if not data.exists():
            (self.folder / "password").write_text(self.password)
            (self.folder / "password").chmod(0o644)
            options = ["--username=baton", "--pwfile=password", "--auth=password", "--encoding=UTF8", "--no-sync"]
            initdb = [POSTGRES_BIN / "initdb", *options, "--locale=C", data]
            made = subprocess.run(initdb, capture_output=True, text=True, **self._as)
            if made.returncode:
                raise RuntimeError(f"initdb failed:\n{made.stderr}")
        settings = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""}
        settings |= {"fsync": "on" if self.durable else "off", "max_connections": 200, "shared_buffers": "64MB"}
        return [POSTGRES_BIN / "postgres", "-D", data, *(f"--{name}={value}" for name, value in settings.items())]

    def _answers(self):
        with suppress(psycopg.OperationalError):
            return self.execute("SELECT 1")


class Redis(_Server):
    """It keeps nothing on disk, so a restart empties it."""

    def __init__(self, *options):
        if REDIS_SERVER is None:
            raise FileNotFoundError("Redis is not installed (apt-get install redis-server)")
        super().__init__()
        self._options = options
        self.url = f"redis://:{self.password}@127.0.0.1:{self.port}/0"

    def flush(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()

    def _command(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--requirepass", self.password, "--save", ""]
        return [REDIS_SERVER, *options, *self._options]

    def _answers(self):
        with suppress(redis.RedisError), redis.Redis.from_url(self.url) as client:
            return client.ping()


_DOVECOT_CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
ssl = {ssl}
disable_plaintext_auth = no
auth_failure_delay = 0
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/%u
mail_fsync = never
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


class Dovecot(_Server):
    """Version 2.3. Any user's name signs in, and has a mailbox of its own. `pem` is a key with its certificate."""

    def __init__(self, pem=None):
        if DOVECOT is None:
            raise FileNotFoundError("Dovecot is not installed (apt-get install dovecot-imapd)")
        super().__init__()
        self.tls_port = free_port() if pem else 0
        owner = self.folder.stat()
        names = {"user": pwd.getpwuid(owner.st_uid).pw_name, "group": grp.getgrgid(owner.st_gid).gr_name}
        config = _DOVECOT_CONFIG.format(**vars(self), **names, ssl="yes" if pem else "no")
        if pem:
            (self.folder / "pem").write_bytes(pem)
            config += f"ssl_cert = <{self.folder}/pem\nssl_key = <{self.folder}/pem\n"
        (self.folder / "config").write_text(config)

    def url(self, user):
        return f"imap://{user}:{self.password}@127.0.0.1:{self.port}/INBOX"

    def connect(self, user):
        client = imaplib.IMAP4("127.0.0.1", self.port, timeout=_PATIENCE)
        client.login(user, self.password)
        client.select()
        return client

    def renumber(self, user):
        """While it is stopped: the mails get other UIDs, under another UIDVALIDITY, as after a move to a new server."""
        for index in (self.folder / "mail" / user).glob("dovecot*"):
            index.unlink()
        (self.folder / "mail" / user / "dovecot-uidlist").write_text(f"3 V{secrets.randbelow(10**9) + 1} N5\n")

    def _end(self, how):
        if self.running:
            # Its sessions are processes of their own, which would go on serving their clients.
            family = psutil.Process(self.process.pid).children(recursive=True)
            super()._end(signal.SIGKILL)
            for child in family:
                with suppress(psutil.Error):
                    child.kill()

    def _command(self):
        (self.folder / "run" / "master.pid").unlink(missing_ok=True)
        return [DOVECOT, "-F", "-c", self.folder / "config"]

    def _answers(self):
        with suppress(OSError, imaplib.IMAP4.error), self.connect("probe"):
            return True
