@echo off
rem Double-click to set fotogen up and open its studio.
setlocal
cd /d "%~dp0"
title fotogen
set "PATH=%PATH%;%USERPROFILE%\.local\bin"

if not exist pyproject.toml (
    echo The rest of fotogen is missing. If this is a zip file, choose Extract All first,
    echo and then start this file in the new folder.
    goto failed
)

if not exist "%SystemRoot%\System32\msvcp140.dll" (
    echo Microsoft's Visual C++ runtime is missing, and fotogen's solver needs it.
    echo Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe and start this file again.
    goto failed
)

uv --version >nul 2>&1
if errorlevel 1 (
    echo The free program uv is missing. It fetches Python and all else that fotogen needs.
    echo To install it from astral.sh, press a key. If you would rather not, close this window.
    pause >nul
    powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex"
)
uv --version >nul 2>&1
if errorlevel 1 (
    echo uv could not be installed. Check the internet connection, or see https://docs.astral.sh/uv/
    goto failed
)

echo Setting up. The first time takes some minutes, and needs the internet.
rem The solver has no build for Windows on ARM, where the Intel one runs instead.
if not defined UV_PYTHON set UV_PYTHON=cpython-3.13-windows-x86_64
uv sync --inexact
if errorlevel 1 (
    echo Setting up failed, for the reason above. Check the internet connection and the free disk space.
    goto failed
)

echo Leave this window open while you use the studio. Closing it stops the studio.
uv run --no-sync fotogen studio %*
if errorlevel 130 exit /b 0

:failed
pause
exit /b 1
