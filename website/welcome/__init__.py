"""What index.html shows besides its phrases: its pictures, and the starter's page."""

from website.welcome import drag_pictures, starter, title_picture


def files() -> dict[str, bytes]:
    pictures = {"title": title_picture.draw(), **drag_pictures.draw()}
    made = {f"{name}.svg": svg.encode() for name, svg in pictures.items()} | starter.files()
    return {f"welcome/{name}": content for name, content in made.items()}
