groups:
  - name: banca
    rules:
      - alert: BancaServiceDown
        expr: max by (service) (banca_ready) == 0 or (max by (service) (present_over_time(banca_ready[1h])) unless max by (service) (banca_ready))
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "No replica of {{ $labels.service }} is ready"
          action: "Read its /readyz, which names the database or the bus, and its log."
      - alert: BancaAwaitsRecovery
        expr: max(banca_awaiting_recovery) > 0
        labels: { severity: critical }
        annotations:
          summary: "The database was restored, and no round is rolled"
          action: "Stop the services and run banca recover."
      - alert: BancaSlowAnswers
        expr: histogram_quantile(0.99, sum by (le) (rate(banca_answer_seconds_bucket[5m]))) > 2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "One bet in a hundred waits over two seconds"
          action: "Find the service with the longest batches or the most lag, and check its CPU and its database."
      - alert: BancaBacklog
        expr: sum by (service) (banca_consumer_lag) > 5000
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} is {{ $value }} messages behind"
          action: "Add replicas, up to the number of partitions, and check the database."
      - alert: BancaDeadLetters
        # A topic's counter first appears at 1, which increase() alone would miss.
        expr: sum by (service, topic) (increase(banca_dead_letters_total[15m]) > 0 or (banca_dead_letters_total unless banca_dead_letters_total offset 15m))
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} set aside a message of {{ $labels.topic }}"
          action: "Run banca dead-letters list, mend the cause, and replay the letter."
      - alert: BancaRoundsSetAside
        expr: max by (service) (banca_set_aside_rounds) > 0
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} has a round that it cannot play or pay"
          action: "Run banca stuck-rounds list. Mend the title and drive the round, or void it."
      - alert: BancaSeriesMismatch
        expr: max by (service) (banca_series_mismatches) > 0
        labels: { severity: critical }
        annotations:
          summary: "A closed series of {{ $labels.service }} did not pay its table"
          action: "Switch the title off and run banca audit."
      - alert: BancaOperatorWalletDown
        expr: max by (operator) (banca_wallet_down) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "The wallet of {{ $labels.operator }} does not answer, so its bets are refused"
          action: "Call the operator. What is owed is sent once the wallet is back."
      - alert: BancaWinsDelayed
        expr: max by (operator) (banca_wallet_oldest_owed_seconds) > 900
        labels: { severity: warning }
        annotations:
          summary: "A win or rollback has been owed to {{ $labels.operator }} for over 15 minutes"
          action: "Read the round's calls and replies in the back office."
      - alert: BancaWinsRefused
        expr: max by (operator) (banca_wallet_owed_refused) > 0
        labels: { severity: critical }
        annotations:
          summary: "The wallet of {{ $labels.operator }} refused a win or rollback"
          action: "In the back office, retry it or mark it paid by hand."
