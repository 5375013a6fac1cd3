"""Pressing a gamepad's buttons, by their names in pygame."""

import pygame
from pygame import Event


def tap(driver, *buttons):
    for name in buttons:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        driver.send(*(Event(kind, button=button, instance_id=0) for kind in kinds))
        driver.settle()
