{{- if .Values.provision.enabled }}
{{- $it := dict "root" . "name" "provision" "service" .Values.provision }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-provision
  labels: {{- include "banca.selector" $it | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  backoffLimit: 3
  template:
    metadata:
      labels: {{- include "banca.selector" $it | nindent 8 }}
    spec:
      restartPolicy: Never
      {{- include "banca.pod" $it | nindent 6 }}
          args: [provision]
{{- end }}
