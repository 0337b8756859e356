"""Build the course as a static site whose controls and checks need no kernel. See docs/book.md.

`building` runs the steps, and `pages` rewrites a lesson.
Pictures: `controls` and `positions` choose what is offered, `frames` draws it, `trimming` cuts a
phone's margins, and `figures` writes the HTML.
Exercises: `exercises` and `forms` write the HTML, `page_python` gathers the Python that checks
answers, and `in_page` runs in it.
`links` and `wrapping` extend Sphinx, whose settings, own pages, style and scripts are in `source/`.
"""
