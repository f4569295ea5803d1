apiVersion: v1
kind: Service
metadata:
  {{- include "dicehall.metadata" (list . "api" "") | nindent 2 }}
  {{- with .Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  {{- if ne .Values.service.type "ClusterIP" }}
  externalTrafficPolicy: {{ .Values.service.externalTrafficPolicy }}
  {{- end }}
  selector:
    {{- include "dicehall.selector" (list . "api") | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.service.port }}, targetPort: http, appProtocol: http}
{{- if .Values.metrics.enabled }}
---
# A Service of its own, so that a load balancer never exposes the metrics.
apiVersion: v1
kind: Service
metadata:
  {{- include "dicehall.metadata" (list . "metrics" "-metrics") | nindent 2 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "dicehall.selector" (list . "api") | nindent 4 }}
  ports:
    - {name: metrics, port: 9090, targetPort: metrics}
{{- end }}
