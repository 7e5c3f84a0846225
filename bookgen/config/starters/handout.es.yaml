# Fichas de pasatiempos para una clase, con sus soluciones. Genéralas con: bookgen build <este archivo> --messages es
# Para usar otro ajuste, quita el # que tiene delante. En un ajuste, true es «sí» y false es «no».

product: handout
title: Pasatiempos del viernes
language: es            # el idioma de lo impreso: es, en, de, fr, it o pt

# Para quién son: un número de fichas (sheets) o, en su lugar, un archivo con los nombres (roster).
sheets: 28
# roster: clase.csv     # o .xlsx; una columna «Nivel» puede decir más fácil, más difícil, fácil, medio o difícil

# Los pasatiempos de cada ficha: tamaño (size), nivel (level) y cuántos (count).
# Cada ficha lleva unos distintos, todos igual de difíciles.
puzzles:
  - {size: 6, level: fácil, count: 2}
  - {kind: magic, size: 3, level: fácil, count: 2}   # cuadrados mágicos
# - {size: 4, level: fácil, symbols: shapes, count: 2}   # con figuras en vez de números
# - {kind: magic, size: 4, level: medio, numbers: -10 a 20, count: 1}

page: a4                # el tamaño del papel; o carta
# half_sheets: true     # dos fichas en cada página, con una línea para cortar
# same_for_all: true    # los mismos pasatiempos para toda la clase
# large_print: true     # letra grande

# set: semana-1         # con un nombre nuevo se crean fichas nuevas; con uno ya usado se repiten las suyas
# magic_lesson: true    # worksheet.pdf enseña los cuadrados mágicos, con huecos para rellenar
# sudoku_lesson: true   # sudoku-lesson.pdf enseña cuatro métodos para resolverlos
# slides: true          # slides.pdf tiene las lecciones y las reglas, para la pizarra
# web: true             # play.html tiene los mismos pasatiempos, para jugar en pantalla
