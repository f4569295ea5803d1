{{- if and .Values.redis.enabled (not .Values.redis.existingSecret) }}
{{- $kept := lookup "v1" "Secret" .Release.Namespace (include "dicehall.redisSecret" .) | dig "data" dict }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "dicehall.metadata" (list . "redis" "-redis") | nindent 2 }}
type: Opaque
data:
  {{ .Values.redis.passwordKey | quote }}: {{ get $kept .Values.redis.passwordKey | default (randAlphaNum 40 | b64enc) | quote }}
{{- end }}
