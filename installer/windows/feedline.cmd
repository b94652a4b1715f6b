@echo off
rem Windows does not tell feedline.exe from Feedline.exe, which has no console; hence this script.
"%~dp0..\..\feedline-cli.exe" %*
