//! What `--labels` names.
