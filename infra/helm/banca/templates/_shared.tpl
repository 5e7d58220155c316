{{- define "banca.labels" -}}
app.kubernetes.io/name: banca
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}

{{/* These two take a dict of root, name and service. */}}
{{- define "banca.selector" -}}
{{ include "banca.labels" .root }}
app.kubernetes.io/component: {{ .name }}
{{- end }}

{{/* A pod's spec, ending inside its container, which the caller completes. */}}
{{- define "banca.pod" -}}
{{- $values := .root.Values -}}
automountServiceAccountToken: false
# Kubernetes would otherwise add variables that begin with BANCA_.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 1000
  seccompProfile: { type: RuntimeDefault }
{{- with $values.filesSecret }}
volumes:
  - name: files
    secret: { secretName: {{ . | quote }} }
{{- end }}
containers:
  - name: banca
    image: {{ required "image: name an image built from infra/Dockerfile" $values.image | quote }}
    securityContext:
      readOnlyRootFilesystem: true
      allowPrivilegeEscalation: false
      capabilities: { drop: [ALL] }
    resources: {{ .service.resources | default $values.resources | toJson }}
    {{- if $values.filesSecret }}
    volumeMounts: [{ name: files, mountPath: /etc/banca, readOnly: true }]
    {{- end }}
    envFrom:
      - secretRef: { name: {{ .service.secret | default (printf "%s-%s" .root.Release.Name .name) | quote }} }
    {{- $env := dict "NODE_OPTIONS" "--max-old-space-size=192 --max-semi-space-size=16" }}
    {{- $_ := set $env "KAFKA_BROKERS" (required "kafkaBrokers: give host:port, or several with commas" $values.kafkaBrokers) }}
    {{- range $name, $peer := $values.services }}
    {{- $setting := printf "BANCA_%s_URL" ($name | upper | replace "-" "_") }}
    {{- $_ := set $env $setting (printf "http://%s-%s:%v" $.root.Release.Name $name $peer.port) }}
    {{- end }}
    env:
      {{- range $name, $value := mergeOverwrite $env $values.env (.service.env | default dict) }}
      - { name: {{ $name }}, value: {{ $value | toJson | trimAll "\"" | printf "\"%s\"" }} }
      {{- end }}
{{- end }}
