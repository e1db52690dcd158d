name: GATE Test Series
stream: Others
description: Short mock tests in the GATE pattern, each with a rank among
  everyone who sat it. Model-written demo material.
status: ongoing
poster: poster.webp
chapters:
  - name: Mock Tests
    tests:
      - { name: Mock 1, file: mock-1.csv, pattern: gate, minutes: 20 }
      - { name: Mock 2, file: mock-2.csv, pattern: gate, minutes: 20 }
      - { name: Mock 3, file: mock-3.csv, pattern: gate, minutes: 20 }
