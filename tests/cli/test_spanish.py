"""With `--messages es`, real mistakes and spoiled folders are told without a word of English."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from bookgen.cli.main import COMMANDS, cli
from bookgen.config.load import load_config
from bookgen.locales import read_phrases
from bookgen.model.errors import BookgenError
from bookgen.model.products import PRODUCTS
from tests.support.books import page_texts
from tests.support.programs import ROOT
from tests.support.spoil import DIGIT, built, other_digit

MESSAGES = ROOT / "bookgen" / "locales" / "messages"
#: Names, and the words of the system and of libraries, which are in no English message.
ALSO_ENGLISH = """easier harder classic diabolical expert monday friday mon cream denied directory such
    expecting delimiter mapping allowed found token invalid input usage options default show eof marker"""


def words(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def vocabulary(language):
    files = (
        read_phrases(f"messages/{language}/{path.stem}") for path in (MESSAGES / language).glob("*.toml")
    )
    return {word for file in files for text in file.values() for word in words(prose(text))}


def prose(text):
    """Without what is typed or quoted: files, flags, settings, commands, placeholders, the user's words."""
    typed = (
        r'«.*?»|".*?"|`.*?`|\{.*?\}|\[.*?\]|--?[a-z-]+|\S*\w[./_]\w\S*|bookgen [a-z]+|(?<=opciones son:).*?\.'
    )
    return re.sub(typed, " ", text)


@cache
def english():
    return (vocabulary("en") - vocabulary("es")) | words(ALSO_ENGLISH)


def run(*arguments, status=0):
    result = CliRunner().invoke(cli, [*map(str, arguments)], prog_name="bookgen", catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output.replace("\xa0", " ")


def spanish(*arguments, status=0):
    said = run(*arguments, "--messages", "es", status=status)
    assert words(prose(said)) & english() == set(), said
    return said


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(text, name="a.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return name


BOOK = "title: T\nmagic_squares: false\npuzzles: "
DAILY = "product: daily\nstart: 2027-01-04\nend: 2027-01-05\n"
HANDOUT = "product: handout\npuzzles: [{size: 4, level: easy, count: 1}]\n"
FILES = {
    "roto.json": '{"givens": [1 2]}',
    "roto.xml": '<?xml version="1.0"?><opensudoku><game></opensudoku>',
    "clase.csv": "Nombre,Nivel\nAna,diabólico\n",
    "rara.csv": "Nombre,Nivel\nAna,fácil\nLuis,regular\nEva,medio\n",
    "roto.toml": "rule = = 1",
    "rota.ttf": "nada",
}
MISTAKES = [
    ("title: a: b", "a.yaml:1:9: aquí no puede haber dos puntos"),
    ("title: @a", "no se entiende lo que hay escrito aquí"),
    ('title: "a', "Cierra las comillas"),
    (BOOK + "{easy: 1}\ntitel: x", "«titel» no se reconoce como ajuste. ¿Querías decir «title»?"),
    (BOOK + "{easy: 1}\npaper: [a]", "se esperaba un nombre de papel, pero hay una lista"),
    (BOOK + "{easy: 1}\nlabels: [a]", "nombre: valor"),
    (BOOK + "{easy: 1}\nseed: -1", "entre 0 y "),
    (BOOK + "{easy: 99999999}", "0 000."),
    (BOOK + "{easy: 1}\nfont: {regular: falta.ttf}", "no existe ese archivo"),
    (BOOK + "{easy: 1}\nfont: {regular: rota.ttf}", "no es una fuente"),
    (BOOK + "{easy: 1}\ntheme: rarísimo", "no se reconoce como tema"),
    (BOOK + "{easy: 1}\ntheme: roto.toml", "esto no es TOML"),
    (BOOK + "{easy: 1}\nprinter: kdp", "KDP necesita al menos 24"),
    (BOOK + "[{size: 4, level: expert, count: 1}]", "clásico de tamaño 4 no tiene nivel experto"),
    (BOOK + "[{kind: jigsaw, size: 4, level: easy, count: 1}]", "el sudoku irregular no tiene tamaño 4"),
    (BOOK + "[{kind: magic, level: diabolical, count: 1}]", "no tienen nivel diabólico"),
    (BOOK + "[{level: easy, rating: 5, count: 1}]", "en el nivel fácil"),
    (BOOK + "[{from: roto.json}]", "falta una coma"),
    (BOOK + "[{from: roto.xml}]", "una etiqueta mal cerrada"),
    (BOOK + "[{from: falta.txt}]", "no se encuentra este archivo de pasatiempos"),
    (DAILY + "week: easy\nskip: [viernes 4 enero 2027]", "el 2027-01-04 es lunes, no «viernes»"),
    (DAILY + "week: {mon: easy, lunes: hard}", "el lunes aparece dos veces"),
    (DAILY + "week: {mon: {kind: samurai, level: easy}}\nwidth: 60mm", "Sudoku samurái"),
    (HANDOUT + "roster: clase.csv", "Ana no puede tener el nivel «diabólico»"),
    (HANDOUT + "roster: rara.csv", "más fácil, más difícil, fácil, medio"),
    (HANDOUT + "roster: clase.csv/x", "una parte de la ruta no es una carpeta"),
]


@pytest.mark.parametrize(("config", "expected"), MISTAKES)
def test_a_bad_config(config, expected):
    for name, text in FILES.items():
        write(text, name)
    assert expected in spanish("build", write(config), "--jobs", 1, status=2)
    assert words(prose(run("build", "a.yaml", "--jobs", 1, status=2))) & english()


@pytest.mark.parametrize(
    ("arguments", "status", "expected"),
    [
        ("build", 2, "falta CONFIGURACIÓN"),
        ("build a.yaml --fersh", 2, "¿Querías decir --fresh?"),
        ("build a.yaml --seed x", 2, "--seed debe ser un número entero"),
        ("build a.yaml --jobs 0", 2, "de 1 en adelante"),
        ("bild", 2, "no se entiende el comando"),
        ("generate --size 4 --level expert", 2, "fácil, medio, difícil"),
        ("generate --size 4 --level easy --jobs 1", 0, "Semilla"),
        ("solve 11..............", 1, "pasatiempo:1: no tiene solución"),
        ("solve 1...............", 1, "varias soluciones"),
        ("solve 123434122143432. --explain", 0, "F4C4"),
        ("grade 123434122143432.", 0, "fácil       dificultad 1.0"),
        ("verify .", 2, "aquí no hay ningún puzzles.json"),
        ("labels --language xx", 2, "no se reconoce como idioma"),
    ],
)
def test_the_other_commands_and_their_arguments(arguments, status, expected):
    assert expected in spanish(*arguments.split(), status=status)


def test_what_is_unknown_is_named_without_an_article():
    """The sentence around it has its own, or needs none."""
    files = (read_phrases(f"messages/es/{path.stem}") for path in (MESSAGES / "es").glob("*.toml"))
    nouns = [text for file in files for key, text in file.items() if key.startswith("what")]
    assert nouns and [noun for noun in nouns if re.match("(el|la|una?) ", noun)] == []


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help(command):
    said = run(*command, "--help", "--messages", "es")
    assert "--messages IDIOMA" in said
    assert words(prose(said)) & english() <= {*COMMANDS, "classic", "medium", "line"}  # these are typed


def test_the_flag_may_stand_anywhere_and_does_not_outlast_its_command():
    said = spanish("verify", ".", status=2)
    assert run("--messages", "es", "verify", ".", status=2) == said
    assert run("verify", "--messages=ES", ".", status=2) == said
    assert "there is no puzzles.json here" in run("verify", ".", status=2)
    assert 'unknown language "fr"' in run("verify", ".", "--messages", "fr", status=2)


def test_threads_word_one_error_each_in_its_own_language():
    with pytest.raises(BookgenError) as caught:
        load_config(Path(write(BOOK + "[{size: 4, level: expert, count: 1}]")))
    with ThreadPoolExecutor(4) as pool:
        said = list(pool.map(caught.value.worded, ["en", "es"] * 50))
    assert all("no expert level" in text for text in said[::2])
    assert all("no tiene nivel experto" in text for text in said[1::2])


def test_the_reports_of_builds():
    write("Nombre,Nivel\nAna,más fácil\nLuis,difícil\n", "clase.csv")
    said = spanish("build", write(HANDOUT + "roster: clase.csv"), "--jobs", 1, "-o", "fichas")
    assert "1 en «más fácil», 1 en «difícil»" in said and "ningún nivel más fácil que «fácil»" in said
    assert "1 semana, con 2 pasatiempos en 2 fichas" in spanish("verify", "fichas")
    said = spanish("build", write(DAILY + "week: easy", "b.yaml"), "--jobs", 1, "-o", "diario")
    assert "Ediciones: 2" in said and "no lleva ninguna solución" in said
    assert "No hay fallos." in spanish("verify", "diario")
    assert "contiene una serie de sudokus diarios" in spanish("build", "a.yaml", "-o", "diario", status=2)
    write(BOOK + "[{from: diario/puzzles.json}]", "c.yaml")
    assert "importados: 2" in spanish("build", "c.yaml", "--jobs", 1)
    assert "diario/puzzles.json: pasatiempo 1" in spanish("build", "c.yaml", "--redo", 1, status=2)


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return built(tmp_path_factory, BOOK + "{easy: 1}")


def cut(path):
    path.write_bytes(path.read_bytes()[:900])


@pytest.mark.parametrize(
    ("spoil", "status", "expected"),
    [
        (lambda book: book.edit(book.page(), DIGIT, other_digit, count=5), 1, r"en lugar de \d en F\dC\d"),
        (lambda book: book.swap_pages(1, book.page()), 1, "no está en su lugar"),
        (lambda book: (book / "book.pdf").unlink(), 1, "book.pdf: no se encuentra"),
        (lambda book: cut(book / "book.pdf"), 1, "1 fallo|2 fallos"),
        (lambda book: cut(book / "puzzles.json"), 2, "el registro está dañado"),
        (lambda book: book.edit_text("puzzles.json", '"easy"', '"tiny"', 0), 2, "en el pasatiempo 1"),
        (lambda book: book.edit_text("puzzles.json", '"easy"', '"hard"', 0), 2, "para el nivel difícil"),
    ],
)
def test_a_spoiled_folder(sound, tmp_path, spoil, status, expected):
    spoil(book := sound.copy(tmp_path))
    assert re.search(expected, spanish("verify", book.folder.name, status=status))


@pytest.mark.parametrize("product", PRODUCTS)
def test_a_spanish_starter_is_valid_with_every_line_in_use(product):
    assert "Se ha escrito a.yaml" in run("init", product, "a.yaml", "--language", "es")
    text = Path("a.yaml").read_text(encoding="utf-8")
    remarks = " ".join(re.findall(r"(?m)(?:^# (?=[A-Z])|(?<=\S) +# )(.*)", text))
    assert not words(remarks) & {"the", "and", "or", "for", "each", "with", "of"}
    assert load_config(Path("a.yaml")).config.language == "es"
    write("Ana\n", "clase.csv")
    whole = re.sub(r"(?m)^# (?=- |domingo)", "  ", text).replace("sheets: 28", "")
    assert load_config(Path(write(re.sub(r"(?m)^# (?=[a-z ])", "", whole)))).config.web


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("product", "file", "printed"),
    [
        ("book", "book.pdf", "Soluciones"),
        ("daily", "proof.pdf", "Fácil"),
        ("handout", "handouts.pdf", "Nombre"),
    ],
)
def test_a_spanish_starter_builds(product, file, printed):
    spanish("init", product, "a.yaml")
    spanish("build", "a.yaml", "--seed", 1, "--jobs", 1, "-o", "salida")
    assert "No hay fallos." in spanish("verify", "salida")
    assert printed in " ".join(page_texts(Path("salida", file)))
