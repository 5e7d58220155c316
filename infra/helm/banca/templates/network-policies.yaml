{{- $policy := .Values.networkPolicy }}
{{- if $policy.enabled }}
{{- if not $policy.egress }}
{{- fail "networkPolicy.egress: allow Kafka and PostgreSQL, or set networkPolicy.enabled to false" }}
{{- end }}
{{- $banca := dict "podSelector" (dict "matchLabels" (include "banca.labels" . | fromYaml)) }}
{{- range $name, $service := .Values.services }}
{{- $it := dict "root" $ "name" $name }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ $.Release.Name }}-{{ $name }}
  labels: {{- include "banca.selector" $it | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "banca.selector" $it | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: {{ prepend $policy.metricsFrom $banca | toJson }}
      ports: [{ port: {{ $service.port }} }]
    {{- if and (eq $name "gateway") $policy.publicFrom }}
    - from: {{ toJson $policy.publicFrom }}
      ports: [{ port: 8080 }]
    {{- end }}
  egress:
    - to: [{{ toJson $banca }}]
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    {{- range concat $policy.egress (eq $name "wallet" | ternary $policy.walletEgress list) }}
    - {{ toJson . }}
    {{- end }}
{{- end }}
{{- end }}
