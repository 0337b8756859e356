"""Draw frames quickly while a control moves, and never differently from matplotlib.

Every frame has a fresh figure, so nothing can be left over from the last. Read in this order:

    renderer        what a widget calls
    frame           one frame's figure, whose legends and colour bars are put off
    pyplot_calls    sends plt.plot and the like to that figure
    quick_frame     lets matplotlib draw it, with short cuts for the parts that allow them
    quick_axis, quick_image, sprites, quick_png   the short cuts
"""
