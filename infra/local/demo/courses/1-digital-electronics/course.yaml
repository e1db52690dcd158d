name: Digital Electronics
stream: Electronics & Communication
description: From binary numbers to logic gates, Karnaugh maps and flip-flops,
  the parts that every digital circuit is made of. Model-written demo material.
about: |
  Every computer is built from a few kinds of gate. This course starts at **0 and 1**, and ends with circuits that remember.

  ## Who it is for

  - Students in their first or second year of engineering
  - GATE candidates who want the basics again before they solve papers

  School algebra is all that you need.
outcomes:
  - Convert between binary, hexadecimal and two's complement
  - Build any gate from NAND or NOR alone
  - Simplify an expression with a Karnaugh map
  - Tell a latch from a flip-flop, and choose between D, JK and T
sample: Binary Numbers
faq:
  - question: Do I need any equipment?
    answer: No. Paper and a pencil are enough for every exercise.
  - question: Can I study on my phone?
    answer: Yes. Lectures, notes and quizzes all work in a phone's browser.
status: complete
poster: poster.webp
instructors:
  - name: Meera Iyer (fictional)
    photo: meera-iyer.webp
    location: Chennai
    quote: Draw the truth table first, and the circuit will follow.
certification:
  file: questions/certification.csv
  price: 60
  retake_price: 30
  retake_days: 30
  questions: 10
  minutes: 20
  signatures: 2
  signatory: Kabir Sen (fictional)
chapters:
  - name: Number Systems
    quiz: questions/number-systems.csv
    paid: no
    notes: notes/number-systems.pdf
    slides: slides/number-systems.pdf
  - name: Logic Gates
    paid: no
    notes: notes/logic-gates.pdf
    slides: slides/logic-gates.pdf
  - name: Karnaugh Maps
    quiz:
      file: questions/karnaugh-maps.csv
      marking: gate
      minutes: 12
    paid: yes
    notes: notes/karnaugh-maps.pdf
    slides: slides/karnaugh-maps.pdf
  - name: Flip-Flops
    paid: yes
    notes: notes/flip-flops.pdf
    slides: slides/flip-flops.pdf
