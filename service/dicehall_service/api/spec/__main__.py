import sys

from dicehall_service.api.spec.document import spec_json

sys.stdout.buffer.write(spec_json())
