{{- range $name, $service := .Values.services }}
{{- $it := dict "root" $ "name" $name "service" $service }}
{{- $fullName := printf "%s-%s" $.Release.Name $name }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $fullName }}
  labels: {{- include "banca.selector" $it | nindent 4 }}
spec:
  replicas: {{ dig "replicas" $.Values.replicas $service }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: {{- include "banca.selector" $it | nindent 6 }}
  template:
    metadata:
      labels: {{- include "banca.selector" $it | nindent 8 }}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: {{ $service.port | quote }}
    spec:
      # The pause before the stop, and the 30 s after which a service gives up on a graceful one.
      terminationGracePeriodSeconds: 40
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "banca.selector" $it | nindent 14 }}
      {{- include "banca.pod" $it | nindent 6 }}
          args: [serve, {{ $name }}, --host, 0.0.0.0, {{ eq $name "gateway" | ternary "--service-port" "--port" }}, {{ $service.port | quote }}]
          ports:
            - { name: own, containerPort: {{ $service.port }} }
            {{- if eq $name "gateway" }}
            - { name: public, containerPort: 8080 }
            {{- end }}
          # A service listens only once it has migrated its schema, which may take minutes.
          startupProbe:
            httpGet: { path: /healthz, port: own }
            periodSeconds: 2
            failureThreshold: 900
          livenessProbe:
            httpGet: { path: /healthz, port: own }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: own }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Lets the Service drop the pod before its port closes.
            preStop:
              exec: { command: [sleep, "5"] }
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $fullName }}
  labels: {{- include "banca.selector" $it | nindent 4 }}
spec:
  selector: {{- include "banca.selector" $it | nindent 4 }}
  ports:
    - { name: own, port: {{ $service.port }}, targetPort: own }
    {{- if eq $name "gateway" }}
    - { name: public, port: 8080, targetPort: public }
    {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $fullName }}
  labels: {{- include "banca.selector" $it | nindent 4 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "banca.selector" $it | nindent 6 }}
{{- end }}
