# Diez sudokus para imprimir en casa.
title: Sudoku de domingo
language: es
page: a4
puzzles: {fácil: 2, medio: 2, difícil: 2, experto: 2, diabólico: 2}
output: ../output/rapido
