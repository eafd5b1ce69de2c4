"""PDF files that a test draws for itself."""

from io import BytesIO

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas


def drawn(*pages, **options):
    """A page is a picture, or lines of (height, text) and perhaps (font, size)."""
    canvas = Canvas(stream := BytesIO(), **options)
    for page in pages:
        if isinstance(page, Image.Image):
            canvas.drawImage(ImageReader(page), 0, 0, 595, 842)
        else:
            for height, text, *font in page:
                canvas.setFont(*font or ("Helvetica", 10))
                canvas.drawString(72, height, text)
        canvas.showPage()
    canvas.save()
    return stream.getvalue()
