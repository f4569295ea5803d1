"""Debian's Firefox and WebKit. Playwright drives only its own builds of them, so these are spoken to by WebDriver."""

import os
from contextlib import contextmanager
from pathlib import Path

import httpx

from harness.folders import TOOLS
from harness.processes import Process, eventually, free_port

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # the protocol's name for an element's id


class Screen(Process):
    """An X server that shows nothing. WebKitGTK cannot do without one."""

    def __init__(self):
        super().__init__(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"])

    def answers(self):
        """Its display's number, which it prints when it is ready."""
        return next((line for line in self.log().splitlines() if line.isdigit()), None)


class Driver(Process):
    def __init__(self, program, **environment):
        self.url = f"http://127.0.0.1:{(port := free_port())}"
        super().__init__([program, f"--port={port}"])
        direct = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        self.environment = {**direct, "HOME": str(self.folder), **environment}

    def answers(self):
        try:
            return httpx.get(f"{self.url}/status", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False


class Browser:
    def __init__(self, http, capabilities):
        self._http, self._path = http, "/session"
        session = self.send("", capabilities={"alwaysMatch": capabilities})
        self._path += f"/{session['sessionId']}"

    def send(self, command, **body):
        reply = self._http.post(f"{self._path}/{command}".rstrip("/"), json=body)
        assert reply.is_success, f"{command} {body}: {reply.text}"
        return reply.json()["value"]

    def run(self, script, *arguments):
        return self.send("execute/sync", script=script, args=arguments)

    def find(self, selector):
        return eventually(
            lambda: self.run("return document.querySelector(arguments[0])", selector), what=selector
        )

    def click(self, selector):
        self.send(f"element/{self.find(selector)[ELEMENT]}/click")

    def resize(self, width, height):
        """WebKit's driver may answer before the page has its new size, and the page would then shift under a click."""
        self.send("window/rect", width=width, height=height)
        eventually(lambda: self.run("return innerWidth") == width, what=f"a width of {width}")

    def quit(self):
        self._http.delete(self._path)


@contextmanager
def _session(driver, capabilities):
    with driver, httpx.Client(base_url=driver.url, timeout=120, trust_env=False) as http:
        browser = Browser(http, capabilities)
        try:
            yield browser
        finally:
            browser.quit()


def firefox():
    only_loopback = {"network.proxy.type": 0, "network.dns.disabled": True}
    options = {"binary": "/usr/bin/firefox-esr", "args": ["-headless"], "prefs": only_loopback}
    return _session(Driver(TOOLS / "geckodriver/bin/geckodriver"), {"moz:firefoxOptions": options})


@contextmanager
def webkit():
    [program] = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    options = {"binary": str(program), "args": ["--automation"]}
    with Screen() as screen:
        driver = Driver(
            "WebKitWebDriver", DISPLAY=f":{screen.answers()}", WEBKIT_DISABLE_COMPOSITING_MODE="1"
        )
        with _session(driver, {"webkitgtk:browserOptions": options}) as browser:
            yield browser
