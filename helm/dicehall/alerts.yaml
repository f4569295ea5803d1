# templates/alerts.yaml puts the release's namespace and job in place of the word in capitals.
- alert: DicehallDown
  expr: absent(up{RELEASE} == 1)
  for: 3m
  labels: {severity: critical}
  annotations:
    summary: No replica of Dicehall can be scraped.
    description: Look at the pods' events and logs, and at who may reach the metrics port.

- alert: DicehallRedisErrors
  expr: sum(rate(dicehall_redis_errors_total{RELEASE}[2m])) > 0
  for: 5m
  labels: {severity: critical}
  annotations:
    summary: Dicehall's calls to Redis keep failing.
    description: Redis is away, full or short of replicas. The service's log names the cause.

- alert: DicehallServerErrors
  expr: >-
    sum(rate(dicehall_http_requests_total{RELEASE,route=~"/v1/.*",status=~"5.."}[5m]))
    / sum(rate(dicehall_http_requests_total{RELEASE,route=~"/v1/.*"}[5m])) > 0.01
  for: 10m
  labels: {severity: critical}
  annotations:
    summary: More than 1% of requests fail with a 5xx.
    description: A 503 points to Redis or to overloaded replicas. A 500 is logged with its request id.

# A full Redis refuses only new games, which are too few of all requests for the rule above.
- alert: DicehallRefusesNewGames
  expr: >-
    sum(rate(dicehall_http_requests_total{RELEASE,route="/v1/games",method="POST",status="503"}[5m]))
    / sum(rate(dicehall_http_requests_total{RELEASE,route="/v1/games",method="POST"}[5m])) > 0.1
  for: 10m
  labels: {severity: critical}
  annotations:
    summary: More than 10% of new games are refused with a 503.
    description: If moves still work, Redis is at 90% of maxmemory. Give it more, or keep games for fewer days.

# Streams, long polls and hints are slow by design.
- alert: DicehallSlowRequests
  expr: >-
    histogram_quantile(0.99, sum by (le)
    (rate(dicehall_http_request_seconds_bucket{RELEASE,route=~"/v1/.*",route!~".*/(stream|events|hint)"}[5m]))) > 0.5
  for: 10m
  labels: {severity: warning}
  annotations:
    summary: One request in a hundred takes over half a second.
    description: If Redis's time is as high, look at its disk. If not, add replicas.

- alert: DicehallWorkLags
  expr: histogram_quantile(0.9, sum by (le, queue) (rate(dicehall_work_lag_seconds_bucket{RELEASE}[5m]))) > 10
  for: 10m
  labels: {severity: warning}
  annotations:
    summary: Background work for {{ $labels.queue }} starts over 10 seconds late.
    description: The replicas are short of CPU or, for webhooks, the receiver is slow.

- alert: DicehallWebhooksFail
  expr: >-
    sum(rate(dicehall_webhooks_total{RELEASE,outcome="failed"}[15m]))
    / sum(rate(dicehall_webhooks_total{RELEASE}[15m])) > 0.5
  for: 20m
  labels: {severity: warning}
  annotations:
    summary: Most webhook deliveries fail.
    description: They are still being retried. Look at the receiver.

- alert: DicehallWebhooksGivenUp
  expr: sum(increase(dicehall_webhooks_total{RELEASE,outcome="given_up"}[30m])) > 0
  labels: {severity: critical}
  annotations:
    summary: Dicehall has given up on a webhook.
    description: The host app has missed changes, and must fetch those games itself.
