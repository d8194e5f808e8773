title: Bayesian Concept Learning
author: the conceptlib developers
copyright: "2026"
only_build_toc_files: true
exclude_patterns: [_build, .venv, ".*", "**.ipynb_checkpoints", conceptlib, tests, docs, dist, node_modules]

# The book's public address, such as https://github.com/you/your-book. While it is empty, pages have no Binder or
# repository button. The variable BOOK_REPOSITORY_URL, which the publishing workflow sets, takes its place.
repository:
  url: ""
  branch: main

launch_buttons:
  notebook_interface: jupyterlab
  binderhub_url: https://mybinder.org

execute:
  execute_notebooks: force
  timeout: 300
  stderr_output: warn

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath, smartquotes]

bibtex_bibfiles: [book/references.bib]

html:
  favicon: book/favicon.svg
  extra_footer: Text under CC BY 4.0, code under the MIT licence.

sphinx:
  recursive_update: true
  extra_extensions: [conceptlib.hosts.site.extension, sphinx.ext.autodoc, sphinx.ext.napoleon]
  config:
    language: en
    bibtex_default_style: plain
    myst_heading_anchors: 3
    myst_heading_slug_func: conceptlib.hosts.site.glossary.anchor
    # The library reference shows names and arguments as a student types them.
    add_module_names: false
    autodoc_member_order: bysource
    autodoc_typehints: none
    default_role: literal
    napoleon_attr_annotations: false
    napoleon_use_ivar: true
    toc_object_entries: false
    nb_merge_streams: true
    nb_execution_raise_on_error: true
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    # The site has its own controls, so Jupyter's widget scripts are left out.
    nb_ipywidgets_js: {}
    html_context:
      default_mode: auto
    html_theme_options:
      navbar_persistent: []
      use_fullscreen_button: false
      pygments_light_style: a11y-high-contrast-light
      pygments_dark_style: a11y-high-contrast-dark
