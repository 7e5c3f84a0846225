title: Codes
puzzles: {easy: 4}
magic_squares: false
web: {url: "https://example.com/play.html"}
