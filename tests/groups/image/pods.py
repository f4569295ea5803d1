"""Run the chart's rendered pods as a kubelet would: command, variables, user, mounts, probes and hook."""

import base64
import re
import socket
import tempfile
import time
from pathlib import Path

import httpx

from tests.groups.kubernetes.helm import container_of, files_of, pod_of, render, variables_of

SERVICE, REDIS, POSTGRESQL = (
    "Deployment/dicehall",
    "StatefulSet/dicehall-redis",
    "StatefulSet/dicehall-postgresql",
)


class Release:
    def __init__(self, node, values=None, secrets=None):
        # Nothing here maps a Service's port to its pod's, so they are made the same.
        self.node, self.objects = node, render(values, "--set=service.port=8000")
        self.secrets = dict(secrets or {})
        self.claims, self._volumes = {}, []
        for item in self.objects.values():
            name = item["metadata"]["name"]
            if item["kind"] == "Service":
                node.add_name(name)
            elif item["kind"] == "Secret":
                self.secrets[name] = {
                    key: base64.b64decode(text).decode() for key, text in item["data"].items()
                }

    def start(self, name):
        workload = self.objects[name]
        return Pod(self, workload, container_of(workload), self.volumes_of(workload))

    def run_job(self, name):
        """Runs its containers in turn, until one fails. Gives the last one that ran."""
        workload = self.objects[name]
        volumes = self.volumes_of(workload)
        for spec in [*pod_of(workload)["spec"]["initContainers"], container_of(workload)]:
            container = Pod(self, workload, spec, volumes).container
            if container.wait() != 0:
                break
        return container

    def start_ready(self, name):
        pod = self.start(name)
        pod.wait_until("readinessProbe")
        return pod

    def change_secret(self, name, key, text):
        self.secrets[name] = self.secrets[name] | {key: text}
        for volume, folder in self._volumes:
            self._write_files(volume, folder)

    def _write_files(self, volume, folder):
        """Each file is a link through `..data`, which is turned to a new folder in one step."""
        content = Path(tempfile.mkdtemp(prefix="..", dir=folder))
        content.chmod(0o755)
        for name, text in files_of(volume, self.secrets, self.objects).items():
            (content / name).write_text(text)
            (content / name).chmod(0o644)
            if not (folder / name).is_symlink():
                (folder / name).symlink_to(f"..data/{name}")
        (folder / "..next").symlink_to(content.name)
        (folder / "..next").replace(folder / "..data")

    def volumes_of(self, workload):
        spec, folders = pod_of(workload)["spec"], {}
        for volume in spec.get("volumes", []):
            if "persistentVolumeClaim" in volume:
                folders[volume["name"]] = self.claims[volume["persistentVolumeClaim"]["claimName"]]
                continue
            folder = folders[volume["name"]] = self.node.new_folder()
            if "emptyDir" not in volume:
                self._volumes.append((volume, folder))
                self._write_files(volume, folder)
        for claim in workload["spec"].get("volumeClaimTemplates", []):
            name = f"{claim['metadata']['name']}-{workload['metadata']['name']}-0"
            if name not in self.claims:  # a new volume is root's, and only fsGroup opens it
                self.claims[name] = self.node.new_folder(0o2770, group=spec["securityContext"]["fsGroup"])
            folders[claim["metadata"]["name"]] = self.claims[name]
        return folders


class Pod:
    def __init__(self, release, workload, container, volumes):
        self._pod, self._spec = pod_of(workload)["spec"], container
        env = variables_of(self._spec, release.secrets)
        words = self._spec["command"] + self._spec.get("args", [])
        command = [re.sub(r"\$\((\w+)\)", lambda found: env.get(found[1], found[0]), word) for word in words]
        user = "{runAsUser}:{runAsGroup}".format(**self._pod["securityContext"])
        mounts = {mount["mountPath"]: volumes[mount["name"]] for mount in self._spec.get("volumeMounts", [])}
        self.container = release.node.run(self._spec["image"], command, env, user, mounts)

    def port(self, name):
        return next(port["containerPort"] for port in self._spec["ports"] if port["name"] == name)

    def get(self, port, path, timeout=30):
        # Not 127.0.0.1: a server that listens only there would be out of a kubelet's reach.
        url = f"http://127.0.0.2:{self.port(port)}{path}"
        return httpx.get(url, timeout=timeout, trust_env=False, verify=False)  # loading certificates is slow

    def passes(self, name):
        probe = self._spec[name]
        try:
            if "exec" in probe:
                return self.container.exec(*probe["exec"]["command"]).returncode == 0
            if "tcpSocket" in probe:
                socket.create_connection(("127.0.0.2", self.port(probe["tcpSocket"]["port"]))).close()
                return True
            return self.get(**probe["httpGet"], timeout=probe["timeoutSeconds"]).status_code < 400
        except (OSError, httpx.TransportError):
            return False

    def wait_until(self, probe, passes=True):
        self.container.wait_for(lambda: self.passes(probe) == passes)

    def delete(self):
        """The hook, then the image's signal, within the grace period. Gives the exit code."""
        deadline = time.monotonic() + self._pod.get("terminationGracePeriodSeconds", 30)
        if "lifecycle" in self._spec:
            hook = self.container.exec(*self._spec["lifecycle"]["preStop"]["exec"]["command"])
            assert hook.returncode == 0, hook.stderr
        return self.container.terminate(deadline - time.monotonic())
