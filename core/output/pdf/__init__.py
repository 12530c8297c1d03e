"""The one renderer: it measures the trees of core/sheet, flows them over pages and draws them."""
