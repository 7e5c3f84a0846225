# El sudoku diario de un periódico. Genéralo con: bookgen build <este archivo> --messages es
# Para el mes siguiente, cambia start y end, o añade --dates con un mes, como 2030-08.
# Conserva puzzles.json en la carpeta de salida: lleva los números y las soluciones de un periodo al siguiente.
# Para usar otro ajuste, quita el # que tiene delante. En un ajuste, true es «sí» y false es «no».

product: daily
# title: El sudoku del día
language: es            # el idioma de lo impreso: es, en, de, fr, it o pt
start: $start       # el primer día: año, mes y día
end: $end         # el último

# El nivel de cada día de la semana. El día que no esté aquí no tiene edición.
week:
  lunes: fácil
  martes: fácil
  miércoles: medio
  jueves: medio
  viernes: difícil
  sábado: experto       # o algo más concreto, como {kind: jigsaw, level: difícil}
# domingo: [fácil, diabólico]

# skip: [2030-12-25, 2030-08-01..2030-08-15]   # días sin edición
# dates:                # días con un pasatiempo especial
#   2030-12-24: {level: medio, symbols: PREGUNTAS}

width: 83mm             # el ancho exacto de tu columna; también vale 3.25in
formats: [pdf]          # también eps, svg, png, ipuz
# dpi: 300              # la resolución de los png
# blocks: [puzzle, previous]   # el pasatiempo y la solución anterior, en archivos separados
# file_name: "sudoku-{year}{month}{day}"   # el nombre de los archivos: año, mes y día

# first_number: 1001    # el número del primer pasatiempo
# stars: true           # el nivel, con estrellas
# rules: false          # quita las reglas
# credit: Pasatiempos de El Diario de Ejemplo
# par_times: true       # un tiempo orientativo

page: a4                # el papel de proof.pdf, un calendario del periodo; o carta
# web: true             # una página para jugar en pantalla por cada fecha
