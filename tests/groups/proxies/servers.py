"""Real proxies in front of a service, with as little configuration as they take."""

import socket

from harness.folders import TOOLS
from harness.processes import Process, free_port

# All but the server block only keeps nginx to one process and to its own folder.
NGINX_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    server {
        listen 127.0.0.1:%d;
        location / { proxy_pass %s; }
    }
}
"""
HAPROXY_CONFIGURATION = """
global
    maxconn 100
listen dicehall
    mode http
    option forwardfor
    timeout connect 30s
    timeout client 30s
    timeout server 30s
    bind 127.0.0.1:%d
    server instance 127.0.0.1:%d
"""


class Proxy(Process):
    def __init__(self, program):
        super().__init__([TOOLS / program / "usr/sbin" / program])
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Nginx(Proxy):
    def __init__(self, service):
        super().__init__("nginx")
        (self.folder / "nginx.conf").write_text(NGINX_CONFIGURATION % (self.port, service.url))
        self.command += ["-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


class Haproxy(Proxy):
    """Unlike nginx, it passes a request's trailers on."""

    def __init__(self, service):
        super().__init__("haproxy")
        (self.folder / "haproxy.cfg").write_text(HAPROXY_CONFIGURATION % (self.port, service.port))
        self.command += ["-db", "-f", "haproxy.cfg"]
