name: Publish for Colab
description: >-
  Colab opens only notebooks that are in a repository. This replaces the branch colab-notebooks with the copies in
  _build/colab, each of which begins with a cell that installs what it needs.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        export GIT_INDEX_FILE="$RUNNER_TEMP/colab-index"
        git --work-tree=_build/colab add --all --force
        commit=$(git -c user.name=Publisher -c user.email=publisher@localhost commit-tree -m "Notebooks for Colab" "$(git write-tree)")
        git push --force origin "$commit:refs/heads/colab-notebooks"
