# Un libro de sudokus. Genéralo con: bookgen build <este archivo> --messages es
# Solo hacen falta title (el título) y puzzles (los pasatiempos).
# Para usar otro ajuste, quita el # que tiene delante. En un ajuste, true es «sí» y false es «no».

title: Mi libro de sudokus
# subtitle: Pasatiempos para un día de lluvia
# author: Tu nombre
# publisher: Tu editorial
# isbn: 978-0-306-40615-7
language: es            # el idioma de lo impreso: es, en, de, fr, it o pt

# Cuántos pasatiempos (count) de cada nivel (level).
puzzles:
  - {level: fácil, count: 8}
  - {level: medio, count: 8}
  - {level: difícil, count: 4}
  - {level: experto, count: 2}
  - {level: diabólico, count: 2}
# - {kind: jigsaw, level: medio, count: 4}   # sudokus irregulares
# - {needs: x-wing, count: 2}                # para practicar una técnica

page: a4                # el tamaño de página: carta, a5, 6x9, 170mm x 240mm...
printer: home           # en casa; con kdp, ingram o lulu, los archivos cumplen las normas de esa imprenta
# paper: cream          # papel crema; white es blanco
# puzzles_per_page: 2   # pasatiempos por página: 1, 2, 4 o 6
# answers_per_page: 12  # soluciones por página
# large_print: true     # letra grande

# hints: true           # una pista para cada pasatiempo, y un tutorial
# par_times: true       # un tiempo orientativo para cada uno
# magic_squares: false  # quita el apéndice de cuadrados mágicos
# parts: {contents: true, curiosities: true}   # el índice y las curiosidades
# pages:                # páginas tuyas, como esta dedicatoria al principio
#   - {text: Para quienes los hacen con bolígrafo., where: front}

# cover: true           # la cubierta; o bien: {colour: navy, blurb: "El texto de la contracubierta."}
# preview: true         # preview.png muestra todas las páginas de un vistazo
# web: true             # play.html tiene los mismos pasatiempos, para jugar en pantalla
