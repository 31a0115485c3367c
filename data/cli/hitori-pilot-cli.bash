# Bash completion for hitori-pilot-cli.
# shellcheck shell=bash

_hitori_pilot_cli() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} verb=${COMP_WORDS[1]}
  local solver='--algorithm --solver-command --solver-session --timeout' kind=(-W '')

  # Bash cuts --option=value into three words.
  if [[ $current == = ]]; then
    current=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if ((COMP_CWORD == 1)); then
    kind=(-W 'read solve play generate compare export doctor --help --version')
  elif [[ $previous == --algorithm ]]; then
    kind=(-W 'naive backtrack deduce fast')
  elif [[ $previous == --difficulty ]]; then
    kind=(-W 'easy medium hard search')
  elif [[ $previous == --format ]]; then
    kind=(-W 'dimacs pdf')
  elif [[ $previous == --measure ]]; then
    kind=(-W 'time solved guesses undos')
  elif [[ $previous == --speed ]]; then
    kind=(-W 'smooth instant')
  elif [[ $previous == --solver-command || $previous == --solver-session ]]; then
    kind=(-c)
  elif [[ $previous == --timeout || $previous == --games || $previous == --resume-after ]]; then
    : # A number follows.
  elif [[ $previous == --size || $previous == --count || $previous == --seed || $previous == --repeat || $previous == --per-page ]]; then
    : # Likewise.
  elif [[ $previous == --paint || $previous == --keep ]]; then
    kind=(-W 'left right middle left,left shift+left ctrl+left')
  elif [[ $previous == --window || $previous == --next-button || $previous == --name ]]; then
    : # Any text follows.
  elif [[ $current == -* || $verb == play || $verb == generate || $verb == doctor ]]; then
    case $verb in
      read) kind=(-W '--help --json --all --debug') ;;
      solve) kind=(-W "--help --json --unique --grade --explain $solver") ;;
      play) kind=(-W "--help --json --games --loop --speed --resume-after --window --next-button --paint --keep --dry-run $solver") ;;
      generate) kind=(-W '--help --json --size --difficulty --count --seed') ;;
      compare) kind=(-W "--help --json --by-size --repeat --name --csv --plot --measure --save-failed $solver") ;;
      export) kind=(-W '--help --format --per-page --solutions') ;;
      doctor) kind=(-W '--help') ;;
    esac
  else
    kind=(-f)
  fi

  mapfile -t COMPREPLY < <(compgen "${kind[@]}" -- "$current")
  # Readline then quotes the names, and adds a slash to a folder's.
  [[ ${kind[0]} == -W ]] || compopt -o filenames 2>/dev/null
  return 0
}

complete -F _hitori_pilot_cli hitori-pilot-cli
