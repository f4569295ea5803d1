{{- define "dicehall.name" -}}
{{- default .Chart.Name .Values.nameOverride | trunc 63 | trimSuffix "-" -}}
{{- end -}}

{{/*
At most 46 characters, because a StatefulSet's name, here with "-redis", may have 52.
A longer one ends in a hash, so that two releases that begin alike stay apart.
*/}}
{{- define "dicehall.fullname" -}}
{{- $name := include "dicehall.name" . -}}
{{- $full := .Values.fullnameOverride | default (ternary .Release.Name (printf "%s-%s" .Release.Name $name) (contains $name .Release.Name)) -}}
{{- if gt (len $full) 46 -}}
{{- printf "%s-%s" (trunc 39 $full | trimSuffix "-") (sha256sum $full | trunc 6) -}}
{{- else -}}
{{- $full -}}
{{- end -}}
{{- end -}}

{{- define "dicehall.serviceAccountName" -}}
{{- .Values.serviceAccount.name | default (ternary (include "dicehall.fullname" .) "default" .Values.serviceAccount.create) -}}
{{- end -}}

{{/* Takes (list $ COMPONENT). Selectors cannot be changed by an upgrade, so these never may. */}}
{{- define "dicehall.selector" -}}
{{- $root := first . -}}
app.kubernetes.io/name: {{ include "dicehall.name" $root | quote }}
app.kubernetes.io/instance: {{ $root.Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end -}}

{{/* Takes (list $ COMPONENT). */}}
{{- define "dicehall.labels" -}}
{{- $root := first . -}}
{{ include "dicehall.selector" . }}
app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ $root.Release.Service }}
helm.sh/chart: {{ printf "%s-%s" $root.Chart.Name $root.Chart.Version | replace "+" "_" | trunc 63 | trimSuffix "-" }}
{{- end -}}

{{/* Takes (list $ COMPONENT SUFFIX): an object's name, namespace and, last, its labels. */}}
{{- define "dicehall.metadata" -}}
{{- $root := first . -}}
name: {{ include "dicehall.fullname" $root }}{{ last . }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- include "dicehall.labels" (initial .) | nindent 2 }}
{{- end -}}

{{/* Takes (list $ IMAGE). */}}
{{- define "dicehall.image" -}}
{{- $image := last . -}}
{{- if $image.digest -}}
{{ $image.repository }}@{{ $image.digest }}
{{- else -}}
{{ $image.repository }}:{{ $image.tag | default (first .).Chart.AppVersion }}
{{- end -}}
{{- end -}}
