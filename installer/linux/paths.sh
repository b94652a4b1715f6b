# shellcheck shell=sh disable=SC2034,SC2154
# Where things are, given $lib.
java=$lib/runtime/bin/java
class_path=$lib/app/feedline-app.jar:$lib/app/*
# An archive of classes holds only for the place and dates of the jars that it was made from.
archive=$(stat -c '%n %Y' "$lib/app/feedline-app.jar" | cksum)
archive=$lib/classes-${archive%% *}.jsa
