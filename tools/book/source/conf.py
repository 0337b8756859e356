"""Sphinx's settings."""

project = html_title = "Lattice Lab"
extensions = ["myst_nb", "sphinx-mathjax-offline", "tools.book.links", "tools.book.wrapping"]
exclude_patterns = ["extra"]
templates_path = ["_templates"]
suppress_warnings = ["myst.header"]  # a lesson may go from a title straight to an exercise

nb_execution_mode = "off"
nb_render_markdown_format = "myst"
nb_merge_streams = True
myst_enable_extensions = ["dollarmath", "amsmath", "strikethrough"]
myst_dmath_double_inline = True
myst_heading_anchors = 4
smartquotes = False
highlight_language = "none"
mathjax3_config = {"options": {"enableMenu": False}}  # parts of the menu load from a CDN

html_theme = "sphinx_book_theme"
html_theme_options = {
    "use_download_button": False,  # it would offer the rewritten notebook, not the real one
    "use_fullscreen_button": False,
    "footer_content_items": [],
    "search_bar_text": "Search the course",
    "back_to_top_button": False,
    "max_navbar_depth": 1,  # the theme's button that unfolds a deeper level has no spoken name
}
html_context = {"default_mode": "auto"}
html_static_path = ["_static"]
html_extra_path = ["extra"]
html_css_files = ["book.css"]
_SCRIPTS = "pictures editor storage python exercises search page".split()
html_js_files = [(f"{name}.js", {"defer": "defer"}) for name in _SCRIPTS]
html_copy_source = html_use_index = False
