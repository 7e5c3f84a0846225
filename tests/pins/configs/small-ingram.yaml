title: A Small Book with a Rather Long Title
subtitle: For the train
author: A. Setter
publisher: Example Press
isbn: 978-0-306-40615-7
printer: ingram
page: 5x8
spine: 0.3in
pencil_marks: true
answers_per_page: 6
puzzles: [{easy: 6}, {needs: x-wing, count: 2}, {kind: killer, level: easy, count: 2}]
pages:
  - {text: For the patient.}
  - {title: Thanks, text: To everyone who tried these., where: back}
cover: {colour: "#f2e2b6"}
